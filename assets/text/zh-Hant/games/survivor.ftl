survivor-title = 小魔女

survivor-hud-level = 等級 { $level }
survivor-hud-boss = { $name }來襲！
survivor-hud-boss-bar = { $name }
survivor-hud-curse = 詛咒 { $tier }
survivor-curse = 詛咒

survivor-hazard-mire = 毒沼擴散了！
survivor-hazard-gale = 狂風來襲！快躲到冰塔後面
survivor-hazard-eruption = 地面裂開了！
survivor-hazard-vortex = 快遠離漩渦！
survivor-hazard-fog = 濃霧湧上來了！
survivor-hazard-hands = 別被指針追上！
survivor-site-shrine = 回復生命，並吸來所有寶石
survivor-site-stay = 待在圈內

survivor-offer-level-up = 升級！
survivor-offer-choose = 選一張
survivor-offer-choose-to-banish = 選一張，本局不再出現
survivor-offer-reroll = 重抽 ×{ $uses }
survivor-offer-skip = 跳過 ×{ $uses }
survivor-offer-banish = 放逐 ×{ $uses }
survivor-chest-evolved = 進化！
survivor-chest-treasure = 寶藏！

survivor-card-new = 新！
survivor-card-level = 等級 { $level }
survivor-card-evolves-with =
    進化需要
    { $passive }
survivor-card-evolves =
    可進化
    { $weapon }
survivor-card-change = { $stat } { $change }
survivor-card-recharges = 充能需 { $seconds } 秒
survivor-card-no-effect = 目前沒有效果
survivor-card-pie = 現烤派
survivor-card-heals = 回復 { $percent }%
survivor-card-purse = 錢包
survivor-card-coins = { $count } 金幣

survivor-change-seconds = { $amount } 秒
survivor-change-percent = { $amount }%
survivor-change-per-second = { $amount }/秒

survivor-stat-level = 等級
survivor-stat-defeated = 擊倒數
survivor-stat-amount = 數量
survivor-stat-damage = 傷害
survivor-stat-cooldown = 冷卻
survivor-stat-size = 大小
survivor-stat-reach = 射程
survivor-stat-speed = 速度
survivor-stat-duration = 持續時間
survivor-stat-enemies-hit = 命中數
survivor-stat-knockback = 擊退
survivor-stat-slowing = 緩速
survivor-stat-healing = 回復
survivor-stat-flight-speed = 飛行速度
survivor-stat-cast-rate = 施法速度
survivor-stat-spell-size = 法術範圍
survivor-stat-health = 生命
survivor-stat-armour = 護甲
survivor-stat-hits-blocked = 格擋次數
survivor-stat-gem-pull = 拾取範圍
survivor-stat-experience = 經驗值
survivor-stat-coins = 金幣

survivor-table-witch = 魔女
survivor-table-weapons = 武器
survivor-table-damage = 傷害
survivor-weapon-damage =
    { $amount ->
        [0] 每 { $seconds } 秒 { $damage } 點
       *[other] 每 { $seconds } 秒 { $amount } × { $damage } 點
    }
survivor-weapon-damage-per-second =
    { $amount ->
        [0] { $damage }/秒，間隔 { $seconds } 秒
       *[other] { $amount } × { $damage }/秒，間隔 { $seconds } 秒
    }

survivor-shop-witches = 魔女
survivor-shop-hazel = 海瑟
    .describe = 初始武器是魔法彈
survivor-shop-ivy = 艾薇
    .describe = 冰霜之環。範圍 +10%，護甲 +1
survivor-shop-ember = 安珀
    .describe = 隕石。傷害與施法速度 +15%，生命 −20%
survivor-shop-wren = 芮恩
    .describe = 月光束。懸停不動時施法速度加倍，傷害 −15%
survivor-shop-sable = 莎貝
    .describe = 黑貓。生命不斷流失，靠擊倒近處的敵人吸血
survivor-shop-zephyr = 潔菲
    .describe = 松針。直線飛行時會加速，還能衝撞敵群
survivor-shop-might = 銳利魔杖
    .describe = 傷害 +5%
survivor-shop-vigour = 滋補燉湯
    .describe = 生命 +10%
survivor-shop-armour = 保暖內裡
    .describe = 每次受到的傷害減 1
survivor-shop-mending = 藥草茶
    .describe = 每秒回復 0.1 生命
survivor-shop-haste = 勤加練習
    .describe = 施法速度 +4%
survivor-shop-reach = 寬袖長袍
    .describe = 法術範圍 +5%
survivor-shop-flight = 掃帚蠟
    .describe = 飛行速度 +5%
survivor-shop-study = 夜間部
    .describe = 經驗值 +5%，拾取範圍 +15%
survivor-shop-thrift = 大錢包
    .describe = 金幣 +15%
survivor-shop-luck = 灌鉛骰子
    .describe = 可多重抽一次

survivor-trophy-first-night = 初次夜巡
    .describe = 單局擊倒 100 個敵人
survivor-trophy-quick-study = 一點就通
    .describe = 單局提升 12 級
survivor-trophy-barrage = 彈幕
    .describe = 單局選取魔法彈五次
survivor-trophy-apothecary = 藥劑師
    .describe = 單局喝下五瓶藥水
survivor-trophy-regicide = 弒君者
    .describe = 擊倒貓頭鷹王
survivor-trophy-untouched = 毫髮無傷
    .describe = 不受傷就獲勝
survivor-trophy-transformed = 脫胎換骨
    .describe = 進化一件武器
survivor-trophy-archmage = 大魔導師
    .describe = 單局進化四件武器
survivor-trophy-reaper = 萬人敵
    .describe = 單局擊倒 10,000 個敵人
survivor-trophy-dawn = 終見黎明
    .describe = 在餘燼要塞獲勝

survivor-team-rule = 共用畫面與經驗條，輪流選卡。待在倒下的隊友身邊就能救起她。
    .duel = 互相掩護活下去，擊倒最多敵人的獲勝。
survivor-offer-seat-chooses = { $player }，請選卡
survivor-hud-fallen = 快救我！
