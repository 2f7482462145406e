neon-shooter-title = 霓虹射手

neon-shooter-hud-wave = 第 { $number } 波
neon-shooter-gun-up = 火力升級
neon-shooter-extra-life = 加一命！

neon-shooter-drones = 僚機
neon-shooter-drone-solo = 單飛
    .describe = 只有你和機砲
neon-shooter-drone-wing = 側翼
    .describe = 在身旁伴飛，跟著你開火
neon-shooter-drone-magpie = 喜鵲
    .describe = 替你撿回拿不到的晶粒
neon-shooter-drone-halo = 光環
    .describe = 繞著你擋下子彈、切碎敵人；沒有機砲時則把敵人推開
neon-shooter-drone-lance = 長槍
    .describe = 狙殺分數最高的目標，再帶回它的晶粒

neon-shooter-trophy-sparks = 火花四射
    .describe = 單局擊毀 50 個敵人
neon-shooter-trophy-horizon = 事件視界
    .describe = 單局擊毀五個黑洞
neon-shooter-trophy-extra = 再來一命
    .describe = 獲得一條額外生命
neon-shooter-trophy-hunter = 反獵殺
    .describe = 單局擊毀 200 個追蹤者
neon-shooter-trophy-stayer = 長時間曝光
    .describe = 撐過五分鐘
neon-shooter-trophy-overload = 超載
    .describe = 單局拿下 10,000 分
neon-shooter-trophy-peace = 兵不血刃
    .describe = 在「和平主義」單局擊毀 300 個敵人
neon-shooter-trophy-charmer = 弄蛇人
    .describe = 單局擊毀 15 條蛇
neon-shooter-trophy-core = 熄燈
    .describe = 擊毀核心

neon-shooter-team-rule = 生命、炸彈與倍率全隊共用。只要隊伍還有命，被擊落的戰機就能重返戰場。
    .duel = 生命、炸彈與倍率各自計算，分數最高者獲勝。
