sword-match-no-board = 關卡沒有盤面
    .help = 請加上 `map`，或用 `mapNo` 指定
sword-match-board-too-wide = 盤面寬度超過 { $limit } 格的上限
    .help = 請縮短每一列
sword-match-board-too-tall = 盤面高度超過 { $limit } 格的上限
    .help = 請刪掉幾列
sword-match-portal-not-paired =
    { $count ->
        [1] 這座傳送陣沒有出口
       *[other] 這一對傳送陣卻有 { $count } 座
    }
    .help = 一對是 `(` 和 `)` 共兩座，或 `[` 和 `]` 共兩座
sword-match-puzzle-has-no-move = 這個殘局一開始就無步可走
    .help = 請把兩把同屬性的劍排成一線，再把第三把放在離末端一步之處
sword-match-two-modes = 關卡只能是殘局、守城、登仙其中一種
    .help = `puzzle`、`siege` 和 `climb` 請只保留一個
sword-match-guide-not-a-swap = 教學手勢無法示範這次交換
    .help = 請把 `from` 和 `to` 設為盤面上相鄰的兩格，或兩者都省略
sword-match-stray-symbol = { $symbol } 在盤面上沒有意義
    .help = 可用 `.` 任意劍、`1` 到 `5` 指定屬性、`#` 岩石、`_` 無格、`*%~@` 之一為障礙、`+o^?` 之一為特殊劍、`/` 或反引號為鏡子、`()` 或 `[]` 為傳送陣、`x` 稜鏡、`$` 寶珠，或 `units` 中的大寫字母
sword-match-starts-with-match = 盤面一開始就在這裡連成一線
    .help = 請換掉其中一把劍
sword-match-no-move = 這個盤面永遠無步可走
    .help = 需要有三個可放劍的格子連成一線，且其中一格旁邊還有第四格

sword-match-unknown-role = 沒有名為 { $name } 的角色
    .help = { $suggestion }
sword-match-role-is-own = 這個 { $name } 只是普通小妖，不是內建的那一個
    .help = 要修改內建角色請加上 "look": "{ $look }"，要保留自訂角色請加上 "look": "imp"
sword-match-not-a-letter = { $name } 無法放上地圖
    .help = 請用 A 到 Z 的單一字母
sword-match-letter-not-named = `units` 中沒有定義 `{ $letter }`
    .help = 請補上，例如 "units": {"{"}"{ $letter }": "role001"{"}"}
sword-match-unit-incomplete = { $name } 占 { $width } × { $height } 格
    .help = 請在每一格都寫上 `{ $letter }`
sword-match-large-unit-moves = 只有占一格的單位才能移動、進軍或被召喚
    .help = 請拿掉 { $name }
sword-match-only-enemies-march = { $name } 不是敵人，不會進軍
    .help = 請改放在地圖上
sword-match-siege-sends-nothing = 不會有任何單位來襲
    .help = 請調高 `rate` 或 `rateGrowth`

sword-match-fight-has-no-enemy = 這場戰鬥沒有敵人
    .help = 請在地圖上放一個：最後一個敵人倒下才算獲勝
sword-match-floor-size = 每層須有 1 到 { $limit } 個地點
    .help = 請逐一列出，例如 ["fight", "elite"]
sword-match-stop-has-no-maps = 這個山段沒有這種地點可用的地圖
    .help = 請在它的 `fights`、`elites` 或 `bosses` 中加一張
sword-match-climb-ends-in-no-fight = 最頂層有不是戰鬥的地點
    .help = 請以 ["boss"] 作為最後一層
sword-match-power-does-nothing = { $name } 沒有任何作用
    .help = 請設定 `rule`，或同時設定 `when` 和 `does`
sword-match-relic-named-twice = 已經有名為 { $name } 的法寶
    .help = 請各取不同的名稱
sword-match-unknown-building = 沒有名為 { $name } 的建築
    .help = { $suggestion }
sword-match-relics-need-a-climb = 只有登仙關卡會提供法寶
    .help = 請加上 `climb`，或刪除 `relics`
sword-match-no-plot = { $name } 沒有地方可蓋
    .help = 請指定地圖上一個沒有其他建築的 `_`，欄與列從 0 起算

sword-match-goal-out-of-reach =
    { $most ->
        [0] 這個關卡中沒有東西會引發 { $event }
       *[other] 這個關卡中，{ $event } 最多只會發生 { $most } 次
    }
    .help = 請降低要求，或加入會引發它的東西
sword-match-no-health = 玩家沒有氣血可扣
    .help = 請加上 `health`，例如 "health": 10
sword-match-too-few-moves = 過關需要 { $needed } 步，卻只給 { $moves } 步，因此無法過關
    .help = 請放寬步數
sword-match-none-to-spare = { $moves } 步之中，過關就要用掉 { $needed } 步，因此拿不到剩 { $spare } 步的星星
    .help = 請至少給 { $enough } 步

sword-match-subject-ice = 寒冰
sword-match-subject-chains = 鎖鏈
sword-match-subject-miasma = 瘴氣
sword-match-subject-urn = 陶甕
sword-match-subject-pearl = 寶珠
sword-match-subject-metal = 金系連劍
sword-match-subject-wood = 木系連劍
sword-match-subject-water = 水系連劍
sword-match-subject-fire = 火系連劍
sword-match-subject-earth = 土系連劍
sword-match-subject-cross = 十字劍
sword-match-subject-burst = 爆裂劍
sword-match-subject-seeker = 追魂劍
sword-match-subject-taiji = 太極
