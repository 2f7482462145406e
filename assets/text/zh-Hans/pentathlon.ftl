pentathlon-title = 五项全能
pentathlon-calendar = 日历
pentathlon-start = 开始比赛
pentathlon-practise = 练习
pentathlon-share = 复制成绩
pentathlon-total = 总分
pentathlon-total-so-far = 已赛{ $count }项
pentathlon-streak =
    { $count ->
        [0] 尚未连续参赛
       *[other] 连续{ $count }天
    }
pentathlon-same-for-all = 今天所有人的五个项目都一样，商店物品不生效。对手是机器人，成绩都是实打实玩出来的。
pentathlon-first-try-counts = 每项只计首次成绩。追平一名对手得铜牌，两名得银牌，三名得金牌。
pentathlon-has-counted = 本项成绩已计入，之后都算练习。
pentathlon-another-day = 这不是今天的五项全能，都只算练习。
pentathlon-rivals-playing = 对手们正在比赛……
pentathlon-finished = 完赛，共{ $points }分。下一场五项全能于 UTC 零点开始。
pentathlon-finished-bronze = 铜牌，共{ $points }分！下一场五项全能于 UTC 零点开始。
pentathlon-finished-silver = 银牌，共{ $points }分！下一场五项全能于 UTC 零点开始。
pentathlon-finished-gold = 金牌，共{ $points }分！下一场五项全能于 UTC 零点开始。
pentathlon-verifying = 正在重放好友的五局比赛，核验成绩……
pentathlon-verified = 核验通过：好友得了{ $points }分。开始比赛，一较高下吧。
pentathlon-chat-title = 五合街机 · 五项全能 { $date }
pentathlon-chat-total =
    { $streak ->
        [1] { $medal } { $points }分
       *[other] { $medal } { $points }分，连续{ $streak }天
    }
pentathlon-chat-event = { $medal } { $game } { $points }
pentathlon-too-old-to-share = 只保留最近七个参赛日的回放
pentathlon-link-edited = 此成绩无效：{ $game }一局的实际结果与所称不符
pentathlon-bad-date = { $date }不是1970年起的有效日期；请写成 YYYY-MM-DD，如 2027-03-14
calendar-month =
    { $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }
calendar-weekday =
    { $weekday ->
        [0] 一
        [1] 二
        [2] 三
        [3] 四
        [4] 五
        [5] 六
       *[6] 日
    }
calendar-old-dailies = 往日挑战
calendar-streaks = 连续参赛{ $streak }天 · 最长{ $longest }天
rival-dizzy = 晕晕
    .describe = 乱按机器人。什么键都按，全凭运气。
rival-scout = 小探
    .describe = 新手机器人。总慢半拍，却从不气馁。
rival-vega = 星澜
    .describe = 高手机器人。你想到的，它早想到了。
runner-you = 你
    .describe = 计入成绩的那一局
runner-your-best = 你的最佳
    .describe = 本关的纪录
runner-friend = 好友
    .describe = 来自你打开的链接
runners-race = 挑战谁？
runners-watch = 观看谁？
runners-playing = { $name }正在比赛……
