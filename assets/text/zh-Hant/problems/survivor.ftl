survivor-unknown-enemy = 沒有名為 { $name } 的敵人
    .help = { $suggestion }
survivor-unknown-weapon = 沒有名為 { $name } 的武器
    .help = { $suggestion }
survivor-unknown-passive = 沒有名為 { $name } 的被動道具
    .help = { $suggestion }
survivor-unknown-witch = 沒有名為 { $name } 的魔女
    .help = { $suggestion }

survivor-phases-out-of-order = 這些階段的順序不對
    .help = 請依 `below` 由高到低排列
survivor-summons-nothing = 這裡沒有指定要召喚什麼
    .help = 請加上 `enemy`
survivor-wave-ends-before-start = 這一波還沒開始就結束了
    .help = 請調高 `until`

survivor-trait-of-no-elite = 只有菁英才有特性，這個設定沒有作用
    .help = 請加上 `"elite": true`

survivor-land-in-scrolling-sky = 捲軸式的天空沒有地形，這個設定沒有作用
    .help = 請把 `sky` 設為 `open`

survivor-no-cooldown = 這件武器沒有施法間隔
    .help = 請加上 `cooldown`，單位是秒
survivor-power-does-not-fit = 這項能力對這件武器的行為沒有作用
    .help = 每項能力適用哪種行為，請見 schema 的說明
survivor-no-shots = { $weapon } 的發射數是零，但每次施法至少會發射一發
    .help = 請把 `amount` 設為 1 以上
survivor-no-damage = { $weapon } 無法造成傷害
    .help = 請讓 `damage` 大於 0
survivor-gone-too-soon = { $weapon } 還沒命中就消失了，無法造成傷害
    .help = 請讓 `duration` 至少有 { $least }
survivor-too-small = { $weapon } 只傷得到已經碰到魔女的敵人
    .help = 請讓 `size` 遠大於 { $least }
survivor-too-slow = { $weapon } 只傷得到已經碰到魔女的敵人
    .help = 請設定 `speed` 和 `duration`
survivor-fault-at-level = 等級 { $level } 時，{ $fault }
    .help = { $help }

survivor-win-takes-life = 過關必須讓魔女倒下，因此拿不到剩餘生命的星星
    .help = 請改計算別的事件

survivor-subject-potion = 藥水
survivor-subject-magnet = 磁鐵
survivor-subject-bomb = 炸彈
survivor-subject-coins = 金幣
survivor-subject-chest = 寶箱
survivor-subject-shrine = 神龕
survivor-subject-altar = 祭壇
