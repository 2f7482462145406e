flappy-gap-too-large = 頂端與地面之間容不下 { $gap } px 的缺口
    .help = 請把 `gap` 設為 { $most } 以下，或調低 `gapMargin`
flappy-gap-too-small = 小鳥穿不過缺口
    .help = 請讓 `gap` 大於小鳥的高度 { $height } px
flappy-arc-too-tall = 小鳥拍翅的弧線比缺口還高，一組水管也過不了
    .help = 請讓 `gap` 大於 { $least } px
flappy-pairs-overlap = 各組水管只相隔 { $spacing } px，會互相重疊
    .help = 請調高 `scrollSpeed` 或 `pipeInterval`

flappy-pair-overlaps = 這組水管與前一組重疊
    .help = 兩組之間請至少間隔 { $seconds } 秒
flappy-course-gap-too-small = 小鳥穿不過這個缺口
    .help = 地面位於 { $ground }，請讓缺口露出地面的部分大於 { $height } px
flappy-giant-has-one-place = 巨獸只在第一個到最後一個位置之間現身，只有一個位置就不會出現
    .help = 請再加一個時間較晚的位置

flappy-coin-after-the-end = 這枚金幣在結束後才出現，因此拿不到收齊金幣的星星
    .help = 請移除它，或延長航線
flappy-coin-under-ground = 這枚金幣在地底下，因此拿不到收齊金幣的星星
    .help = 請調低 `coin`
flappy-ends-before-all-coins = { $total } 枚金幣吃到 { $count } 枚就會結束，因此拿不到收齊金幣的星星
    .help = 請把 `value` 調高到 { $total }，或移除一些金幣

flappy-subject-coin = 金幣
