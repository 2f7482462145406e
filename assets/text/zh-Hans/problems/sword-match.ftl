sword-match-no-board = 关卡没有棋盘
    .help = 请添加 `map`，或用 `mapNo` 指定一个
sword-match-board-too-wide = 棋盘宽度超过了{ $limit }格的上限
    .help = 请缩短各行
sword-match-board-too-tall = 棋盘高度超过了{ $limit }格的上限
    .help = 请去掉几行
sword-match-portal-not-paired =
    { $count ->
        [1] 这座传送阵没有出口
       *[other] 同一对传送阵竟有{ $count }座
    }
    .help = 每对传送阵必须恰好两座：一对用 `(` 或 `)`，另一对用 `[` 或 `]`
sword-match-puzzle-has-no-move = 此残局开局就无步可走
    .help = 请把两把同属性的剑排成一线，再把第三把放在离线端一步之处
sword-match-two-modes = 一个关卡只能是残局、守山门、登山中的一种
    .help = `puzzle`、`siege` 和 `climb` 请只保留一个
sword-match-guide-not-a-swap = 引导手势无法演示这次交换
    .help = 请把 `from` 和 `to` 设为棋盘上相邻的两格，或两个都省略
sword-match-stray-symbol = { $symbol }在棋盘上没有含义
    .help = 可用 `.` 任意剑、`1` 至 `5` 五行、`#` 岩石、`_` 无格、`*%~@` 之一表示障碍、`+o^?` 之一表示特殊剑、`/` 或反引号表示宝镜、`()` 或 `[]` 传送阵、`x` 棱晶、`$` 灵珠，或 `units` 中的大写字母
sword-match-starts-with-match = 开局时这里就已形成消除
    .help = 请换掉其中一把剑
sword-match-no-move = 这个棋盘永远无步可走
    .help = 需要三个连成一线、可自由移动的剑格，且其中一格旁边还有第四个
sword-match-unknown-role = 没有名为{ $name }的角色
    .help = { $suggestion }
sword-match-role-is-own = 这个{ $name }只是普通小妖，不是内置的那个
    .help = 要修改内置角色，请添加 "look": "{ $look }"；要保留自己的，请添加 "look": "imp"
sword-match-not-a-letter = { $name }不能放在地图上
    .help = 请用 A 至 Z 中的一个字母
sword-match-letter-not-named = `units` 中没有定义 `{ $letter }`
    .help = 请添加，如 "units": {"{"}"{ $letter }": "role001"{"}"}
sword-match-unit-incomplete = { $name }占{ $width } × { $height }格
    .help = 请在每一格都写上 `{ $letter }`
sword-match-large-unit-moves = 只有占一格的单位才能移动、行进或被召唤
    .help = 请去掉{ $name }
sword-match-only-enemies-march = { $name }不是敌人，不会行进
    .help = 请改为把它放在地图上
sword-match-siege-sends-nothing = 不会有任何单位来袭
    .help = 请调高 `rate` 或 `rateGrowth`
sword-match-fight-has-no-enemy = 这场战斗没有敌人
    .help = 请在地图上放一个：最后一个敌人倒下，战斗才算获胜
sword-match-floor-size = 每层应有1至{ $limit }个去处
    .help = 请逐一列出，如 ["fight", "elite"]
sword-match-stop-has-no-maps = 这一段没有供这类去处使用的地图
    .help = 请在它的 `fights`、`elites` 或 `bosses` 中添加一张
sword-match-climb-ends-in-no-fight = 顶层有一个去处不是战斗
    .help = 请以 ["boss"] 结束登山
sword-match-power-does-nothing = { $name }没有任何效果
    .help = 请给它设置 `rule`，或同时设置 `when` 和 `does`
sword-match-relic-named-twice = 已有名为{ $name }的法宝
    .help = 请给每件法宝起不同的名称
sword-match-unknown-building = 没有名为{ $name }的建筑
    .help = { $suggestion }
sword-match-relics-need-a-climb = 只有登山才会提供法宝
    .help = 请添加 `climb`，或删除 `relics`
sword-match-no-plot = { $name }无处安放
    .help = 请给出地图上一个未被其他建筑占用的 `_` 的列和行，从0数起
sword-match-goal-out-of-reach =
    { $most ->
        [0] 本关没有任何东西会引发{ $event }
       *[other] { $event }在本关最多只能发生{ $most }次
    }
    .help = 请降低要求，或添加能引发它的东西
sword-match-no-health = 玩家没有气血可扣
    .help = 请添加 `health`，如 "health": 10
sword-match-too-few-moves = 通关需要{ $needed }步，却只有{ $moves }步，因此无法通关
    .help = 请多给几步
sword-match-none-to-spare = 本关限{ $moves }步，通关就要用{ $needed }步，因此拿不到剩余{ $spare }步的星
    .help = 请至少给{ $enough }步
sword-match-subject-ice = 寒冰
sword-match-subject-chains = 锁链
sword-match-subject-miasma = 瘴气
sword-match-subject-urn = 陶瓮
sword-match-subject-pearl = 灵珠
sword-match-subject-metal = 金系消除
sword-match-subject-wood = 木系消除
sword-match-subject-water = 水系消除
sword-match-subject-fire = 火系消除
sword-match-subject-earth = 土系消除
sword-match-subject-cross = 十字剑
sword-match-subject-burst = 爆裂剑
sword-match-subject-seeker = 追魂剑
sword-match-subject-taiji = 太极
