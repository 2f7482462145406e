neon-arena-too-small = 戰場太小，無法在距離戰機 { $distance } px 處生成敵人
    .help = 請加大戰場，或調低 `tuning` 中的 `spawnDistance`
neon-walls-leave-no-room = 受戰場形狀與牆壁所限，無法在距離戰機 { $distance } px 處生成敵人
    .help = 請加大戰場、拿掉一面牆，或調低 `tuning` 中的 `spawnDistance`
neon-phases-of-no-boss = 只有頭目才有階段，這些設定沒有作用
    .help = 請把它的 `behaviour` 設為 `boss`
neon-phases-out-of-order = 這些階段的順序不對
    .help = 第一個之後的每個階段都要有大於 0 的 `below`，並由高到低排列
neon-summons-nothing = 這個頭目會召喚，卻沒指定召喚什麼
    .help = 請加上 `children`
neon-unknown-enemy = 沒有名為 { $name } 的敵人
    .help = { $suggestion }
neon-descends-from-itself = 這種敵人的後代包含自己，永遠消滅不完
    .help = 請讓最後一代是沒有 `children` 的種類

neon-win-takes-bomb-or-life = 過關必須用炸彈或損失生命，因此拿不到兩者皆免的星星
    .help = 請改計算別的事件
neon-only-bombs-kill = 這裡只有炸彈能擊毀敵人，因此拿不到不用炸彈的星星
    .help = 請開啟 `gun`，或加入光門
neon-nothing-kills = 這裡沒有東西能造成傷害，因此無法過關
    .help = 請開啟 `gun`，或加入光門

neon-subject-geom = 晶粒
neon-subject-upgrade = 火力升級
