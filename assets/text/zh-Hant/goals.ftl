goal-list = { $first } · { $second }
goal-endless = 盡力爭取高分
goal-limits = 限制：{ $limits }
goal-limits-any = { $first } 或 { $second }
goal-limits-all = { $first } 且 { $second }
goal-named-limit =
    { $count ->
        [1] { $name }
       *[other] { $name } ×{ $count }
    }
goal-named-label = { $name }

goal-second = 撐過 { $count } 秒
    .limit = { $count } 秒
    .label = 秒數
goal-score = 獲得 { $count } 分
    .limit = { $count } 分
    .label = 分數
goal-player-die = 損失 { $count } 條命
    .limit = { $count } 條命
    .label = 生命
goal-survivor-spawn = 遭遇 { $count } 個敵人
    .named =
        { $count ->
            [1] 遭遇{ $name }
           *[other] 遭遇{ $name } ×{ $count }
        }
    .limit = { $count } 個敵人
    .label = 敵人
goal-survivor-unit-die = 擊倒 { $count } 個敵人
    .named =
        { $count ->
            [1] 擊倒{ $name }
           *[other] 擊倒{ $name } ×{ $count }
        }
    .limit = { $count } 個敵人
    .label = 敵人
goal-survivor-gain-exp = 獲得 { $count } 點經驗值
    .limit = { $count } 點經驗值
    .label = 經驗值
goal-survivor-level-up = 提升 { $count } 級
    .limit = 升 { $count } 級
    .label = 升級
goal-survivor-upgrade-picked = 選取 { $count } 次強化
    .named =
        { $count ->
            [1] 選取{ $name }
           *[other] 選取{ $name } ×{ $count }
        }
    .limit = { $count } 次強化
    .label = 強化
goal-survivor-evolve = 進化 { $count } 件武器
    .named =
        { $count ->
            [1] 進化{ $name }
           *[other] 進化{ $name } ×{ $count }
        }
    .limit = { $count } 件武器
    .label = 武器
goal-survivor-collect = 撿到 { $count } 個掉落物
    .named =
        { $count ->
            [1] 撿到{ $name }
           *[other] 撿到{ $name } ×{ $count }
        }
    .limit = { $count } 個掉落物
    .label = 掉落物
goal-survivor-hurt = 受傷 { $count } 次
    .limit = 受傷 { $count } 次
    .label = 受傷
goal-platformer-jump = 跳躍 { $count } 次
    .limit = 跳躍 { $count } 次
    .label = 跳躍
goal-platformer-collect = 收集 { $count } 顆水果
    .named =
        { $count ->
            [1] 收集{ $name }
           *[other] 收集{ $name } ×{ $count }
        }
    .limit = { $count } 顆水果
    .label = 水果
goal-platformer-checkpoint = 抵達 { $count } 個檢查點
    .limit = { $count } 個檢查點
    .label = 檢查點
goal-platformer-reach-goal =
    { $count ->
        [1] 抵達終點
       *[other] 抵達終點 { $count } 次
    }
    .limit =
        { $count ->
            [1] 抵達終點
           *[other] 抵達終點 { $count } 次
        }
    .label = 終點
goal-platformer-unit-die = 打倒 { $count } 個敵人
    .named =
        { $count ->
            [1] 打倒{ $name }
           *[other] 打倒{ $name } ×{ $count }
        }
    .limit = { $count } 個敵人
    .label = 敵人
goal-platformer-key = 找到 { $count } 把鑰匙
    .named =
        { $count ->
            [1] 找到{ $name }
           *[other] 找到{ $name } ×{ $count }
        }
    .limit = { $count } 把鑰匙
    .label = 鑰匙
goal-platformer-dash = 衝刺 { $count } 次
    .limit = 衝刺 { $count } 次
    .label = 衝刺
goal-platformer-secret = 找到 { $count } 個祕寶
    .named =
        { $count ->
            [1] 找到{ $name }
           *[other] 找到{ $name } ×{ $count }
        }
    .limit = { $count } 個祕寶
    .label = 祕寶
goal-flappy-flap = 拍翅 { $count } 次
    .limit = 拍翅 { $count } 次
    .label = 拍翅
goal-flappy-pipe-passed = 飛過 { $count } 組水管
    .limit = { $count } 組水管
    .label = 水管
goal-flappy-collect = 收集 { $count } 枚金幣
    .named =
        { $count ->
            [1] 收集{ $name }
           *[other] 收集{ $name } ×{ $count }
        }
    .limit = { $count } 枚金幣
    .label = 金幣
goal-neon-shooter-spawn = 遭遇 { $count } 個敵人
    .named =
        { $count ->
            [1] 遭遇{ $name }
           *[other] 遭遇{ $name } ×{ $count }
        }
    .limit = { $count } 個敵人
    .label = 敵人
goal-neon-shooter-unit-die = 擊毀 { $count } 個敵人
    .named =
        { $count ->
            [1] 擊毀{ $name }
           *[other] 擊毀{ $name } ×{ $count }
        }
    .limit = { $count } 個敵人
    .label = 敵人
goal-neon-shooter-bomb = 引爆 { $count } 顆炸彈
    .limit = { $count } 顆炸彈
    .label = 炸彈
goal-neon-shooter-extra-life = 獲得 { $count } 條額外生命
    .limit = { $count } 條額外生命
    .label = 額外生命
goal-neon-shooter-collect = 撿到 { $count } 個道具
    .named =
        { $count ->
            [1] 撿到{ $name }
           *[other] 撿到{ $name } ×{ $count }
        }
    .limit = { $count } 個道具
    .label = 道具
goal-neon-shooter-wave-cleared = 清除 { $count } 波敵人
    .limit = { $count } 波
    .label = 波數
goal-sword-match-chu-qiao = 走 { $count } 步
    .limit = { $count } 步
    .label = 步數
goal-sword-match-unit-die = 斬除 { $count } 隻妖靈
    .named =
        { $count ->
            [1] 斬除{ $name }
           *[other] 斬除{ $name } ×{ $count }
        }
    .limit = { $count } 隻妖靈
    .label = 妖靈
goal-sword-match-match = 連劍 { $count } 次
    .named =
        { $count ->
            [1] 完成{ $name }
           *[other] 完成{ $name } ×{ $count }
        }
    .limit = 連劍 { $count } 次
    .label = 連劍
goal-sword-match-forge = 鑄出 { $count } 把特殊劍
    .named =
        { $count ->
            [1] 鑄出{ $name }
           *[other] 鑄出{ $name } ×{ $count }
        }
    .limit = { $count } 把特殊劍
    .label = 特殊劍
goal-sword-match-pair = 特殊劍合璧 { $count } 次
    .limit = 合璧 { $count } 次
    .label = 合璧
goal-sword-match-clear = 清除 { $count } 個障礙
    .named =
        { $count ->
            [1] 清除{ $name }
           *[other] 清除{ $name } ×{ $count }
        }
    .limit = { $count } 個障礙
    .label = 障礙
goal-sword-match-bend = 讓飛劍轉向 { $count } 次
    .limit = 轉向 { $count } 次
    .label = 轉向
goal-sword-match-parry = 招架 { $count } 次
    .limit = 招架 { $count } 次
    .label = 招架
goal-sword-match-unseal = 破除 { $count } 道封印
    .named =
        { $count ->
            [1] 破除{ $name }
           *[other] 破除{ $name } ×{ $count }
        }
    .limit = 破除 { $count } 道封印
    .label = 封印
goal-sword-match-arrive = 護送 { $count } 名同伴
    .named =
        { $count ->
            [1] 護送{ $name }
           *[other] 護送{ $name } ×{ $count }
        }
    .limit = { $count } 名同伴抵達
    .label = 護送
goal-sword-match-deliver = 取下 { $count } 顆寶珠
    .named =
        { $count ->
            [1] 取下{ $name }
           *[other] 取下{ $name } ×{ $count }
        }
    .limit = { $count } 顆寶珠
    .label = 寶珠
goal-sword-match-survive = 撐過 { $count } 步
    .limit = 撐過 { $count } 步
    .label = 撐過步數
goal-sword-match-wave = 守住 { $count } 波
    .limit = { $count } 波
    .label = 波數
goal-sword-match-fight-won = 打贏 { $count } 場戰鬥
    .limit = { $count } 場戰鬥
    .label = 勝場
goal-sword-match-summit =
    { $count ->
        [1] 登上山巔
       *[other] 登頂 { $count } 次
    }
    .limit =
        { $count ->
            [1] 登頂
           *[other] 登頂 { $count } 次
        }
    .label = 登頂
