pentathlon-title = 五項全能
pentathlon-calendar = 月曆
pentathlon-start = 開始比賽
pentathlon-practise = 練習
pentathlon-share = 複製成績
pentathlon-total = 總分
pentathlon-total-so-far = 已比 { $count } 項
pentathlon-streak =
    { $count ->
        [0] 尚無連續紀錄
       *[other] 連續 { $count } 天
    }
pentathlon-same-for-all = 今天人人都比同樣的五個項目，購買的東西一律無效。對手是機器人，成績都是實際玩出來的。

pentathlon-first-try-counts = 每個項目只採計第一次。追上一位對手得銅牌，兩位得銀牌，三位得金牌。
pentathlon-has-counted = 這個項目已計分，之後都算練習。
pentathlon-another-day = 這不是今天的五項全能，每次都算練習。
pentathlon-rivals-playing = 對手正在比賽…
pentathlon-finished = 完賽，共 { $points } 分。下一場五項全能在 UTC 午夜開始。
pentathlon-finished-bronze = { $points } 分，摘下銅牌！下一場五項全能在 UTC 午夜開始。
pentathlon-finished-silver = { $points } 分，摘下銀牌！下一場五項全能在 UTC 午夜開始。
pentathlon-finished-gold = { $points } 分，勇奪金牌！下一場五項全能在 UTC 午夜開始。
pentathlon-verifying = 正在重播朋友的五局，核對成績…
pentathlon-verified = 核對無誤：朋友拿下 { $points } 分。開始比賽，一較高下吧。

pentathlon-chat-title = 五合街機 · 五項全能 { $date }
pentathlon-chat-total =
    { $streak ->
        [1] { $medal } { $points } 分
       *[other] { $medal } { $points } 分，連續 { $streak } 天
    }
pentathlon-chat-event = { $medal } { $game } { $points }

pentathlon-too-old-to-share = 只有最近玩過的七天會保留重播
pentathlon-link-edited = 這份成績不予採計：{ $game }的實際結果與宣稱的不符
pentathlon-bad-date = { $date } 不是 1970 年起的日期；請寫成 YYYY-MM-DD，例如 2027-03-14

calendar-month =
    { $month ->
        [1] 一月
        [2] 二月
        [3] 三月
        [4] 四月
        [5] 五月
        [6] 六月
        [7] 七月
        [8] 八月
        [9] 九月
        [10] 十月
        [11] 十一月
       *[12] 十二月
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
calendar-old-dailies = 往日挑戰
calendar-streaks = 連續天數：{ $streak } · 最長紀錄：{ $longest }

rival-dizzy = 暈暈
    .describe = 隨機機器人。亂按一通，聽天由命。
rival-scout = 小探
    .describe = 新手機器人。總是慢半拍，卻從不氣餒。
rival-vega = 薇佳
    .describe = 高手機器人。你想到的，早就被料到了。
runner-you = 你
    .describe = 正式計分的那一局
runner-your-best = 你的最佳成績
    .describe = 這一關的紀錄
runner-friend = 朋友
    .describe = 來自你開啟的連結
runners-race = 要跟誰比？
runners-watch = 要看誰的？
runners-playing = { $name }比賽中…
