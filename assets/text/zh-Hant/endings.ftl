ending-survivor = 黎明
    .describe = 鐘聲停了，月亮圓了，還有人為你留了一盞燈。海瑟，該吃早餐囉。
ending-platformer = 豐收宴
    .describe = 蘋果全都回家了，貓頭鷹還烤了個派來賠罪。餐桌旁人人都有位子。
ending-flappy = 水管的盡頭
    .describe = 原來水管的盡頭是這樣：暖暖的沙灘、老朋友，還有寬敞的鳥巢。現在，可以收起翅膀了。
ending-neon-shooter = 網格之外
    .describe = 巨口暗了下來，四周第一次沒有牆。挑一顆星星出發吧。
ending-sword-match = 萬劍歸鞘
    .describe = 玄武歸還星辰，金龍闔上雙眼，五把靈劍重返石中。空山寂寂，唯聞鶴鳴。

ending-levels = 過關數
ending-stars = 星星
ending-trophies = 獎盃
ending-time = 最佳過關時間合計

credits-title = 製作名單
credits-made-by = 設計、程式、美術與音樂
    .describe = 五合街機專案。本作是自由軟體，採 MIT 或 Apache 2.0 授權。
credits-inspired-by = 致敬作品
    .describe = Flappy Bird、Geometry Wars、Vampire Survivors、Celeste，以及歷來所有的三消遊戲
credits-built-with = 開發技術
    .describe = Rust、macroquad、resvg、kira、gilrs、Fluent 與 serde
credits-fonts = 字型
    .describe = Noto Sans 與 GNU Unifont
credits-thanks = 感謝遊玩！
