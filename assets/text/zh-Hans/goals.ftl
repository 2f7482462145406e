goal-list = { $first } · { $second }
goal-endless = 尽力拿高分
goal-limits = 限制：{ $limits }
goal-limits-any = { $first }或{ $second }
goal-limits-all = { $first }且{ $second }
goal-named-limit = { $name }×{ $count }
goal-named-label = { $name }
goal-second = 坚持{ $count }秒
    .limit = { $count }秒
    .label = 秒数
goal-score = 得到{ $count }分
    .limit = { $count }分
    .label = 分数
goal-player-die = 损失{ $count }条命
    .limit = { $count }条命
    .label = 生命
goal-survivor-spawn = 迎战{ $count }个敌人
    .named =
        { $count ->
            [1] 迎战{ $name }
           *[other] 迎战{ $name }×{ $count }
        }
    .limit = { $count }个敌人
    .label = 敌人
goal-survivor-unit-die = 击败{ $count }个敌人
    .named =
        { $count ->
            [1] 击败{ $name }
           *[other] 击败{ $name }×{ $count }
        }
    .limit = { $count }个敌人
    .label = 敌人
goal-survivor-gain-exp = 获得{ $count }点经验
    .limit = { $count }点经验
    .label = 经验
goal-survivor-level-up = 提升{ $count }级
    .limit = 升{ $count }级
    .label = 等级
goal-survivor-upgrade-picked = 选择{ $count }项强化
    .named =
        { $count ->
            [1] 选择{ $name }
           *[other] 选择{ $name }×{ $count }
        }
    .limit = { $count }项强化
    .label = 强化
goal-survivor-evolve = 进化{ $count }件武器
    .named =
        { $count ->
            [1] 进化{ $name }
           *[other] 进化{ $name }×{ $count }
        }
    .limit = { $count }件武器
    .label = 武器
goal-survivor-collect = 拾取{ $count }个掉落物
    .named =
        { $count ->
            [1] 拾取{ $name }
           *[other] 拾取{ $name }×{ $count }
        }
    .limit = { $count }个掉落物
    .label = 掉落物
goal-survivor-hurt = 受伤{ $count }次
    .limit = 受伤{ $count }次
    .label = 受伤
goal-platformer-jump = 跳跃{ $count }次
    .limit = 跳跃{ $count }次
    .label = 跳跃
goal-platformer-collect = 收集{ $count }个水果
    .named =
        { $count ->
            [1] 收集{ $name }
           *[other] 收集{ $name }×{ $count }
        }
    .limit = { $count }个水果
    .label = 水果
goal-platformer-checkpoint = 到达{ $count }个检查点
    .limit = { $count }个检查点
    .label = 检查点
goal-platformer-reach-goal =
    { $count ->
        [1] 到达终点
       *[other] 到达{ $count }个终点
    }
    .limit = { $count }个终点
    .label = 终点
goal-platformer-unit-die = 击败{ $count }个敌人
    .named =
        { $count ->
            [1] 击败{ $name }
           *[other] 击败{ $name }×{ $count }
        }
    .limit = { $count }个敌人
    .label = 敌人
goal-platformer-key = 找到{ $count }把钥匙
    .named =
        { $count ->
            [1] 找到{ $name }
           *[other] 找到{ $name }×{ $count }
        }
    .limit = { $count }把钥匙
    .label = 钥匙
goal-platformer-dash = 冲刺{ $count }次
    .limit = 冲刺{ $count }次
    .label = 冲刺
goal-platformer-secret = 找到{ $count }个秘宝
    .named =
        { $count ->
            [1] 找到{ $name }
           *[other] 找到{ $name }×{ $count }
        }
    .limit = { $count }个秘宝
    .label = 秘宝
goal-flappy-flap = 振翅{ $count }次
    .limit = 振翅{ $count }次
    .label = 振翅
goal-flappy-pipe-passed = 穿过{ $count }对水管
    .limit = { $count }对水管
    .label = 水管
goal-flappy-collect = 收集{ $count }枚金币
    .named =
        { $count ->
            [1] 收集{ $name }
           *[other] 收集{ $name }×{ $count }
        }
    .limit = { $count }枚金币
    .label = 金币
goal-neon-shooter-spawn = 遭遇{ $count }个敌人
    .named =
        { $count ->
            [1] 遭遇{ $name }
           *[other] 遭遇{ $name }×{ $count }
        }
    .limit = { $count }个敌人
    .label = 敌人
goal-neon-shooter-unit-die = 摧毁{ $count }个敌人
    .named =
        { $count ->
            [1] 摧毁{ $name }
           *[other] 摧毁{ $name }×{ $count }
        }
    .limit = { $count }个敌人
    .label = 敌人
goal-neon-shooter-bomb = 引爆{ $count }枚炸弹
    .limit = { $count }枚炸弹
    .label = 炸弹
goal-neon-shooter-extra-life = 获得{ $count }条奖励生命
    .limit = { $count }条奖励生命
    .label = 奖励生命
goal-neon-shooter-collect = 拾取{ $count }个掉落物
    .named =
        { $count ->
            [1] 拾取{ $name }
           *[other] 拾取{ $name }×{ $count }
        }
    .limit = { $count }个掉落物
    .label = 掉落物
goal-neon-shooter-wave-cleared = 消灭{ $count }波敌人
    .limit = { $count }波敌人
    .label = 波次
goal-sword-match-chu-qiao = 出鞘{ $count }次
    .limit = { $count }步
    .label = 出鞘
goal-sword-match-unit-die = 击败{ $count }只妖怪
    .named =
        { $count ->
            [1] 击败{ $name }
           *[other] 击败{ $name }×{ $count }
        }
    .limit = { $count }只妖怪
    .label = 妖怪
goal-sword-match-match = 完成{ $count }次消除
    .named =
        { $count ->
            [1] 完成{ $name }
           *[other] 完成{ $name }×{ $count }
        }
    .limit = { $count }次消除
    .label = 消除
goal-sword-match-forge = 铸成{ $count }把特殊剑
    .named =
        { $count ->
            [1] 铸成{ $name }
           *[other] 铸成{ $name }×{ $count }
        }
    .limit = { $count }把特殊剑
    .label = 特殊剑
goal-sword-match-pair = 完成{ $count }次双剑合璧
    .limit = { $count }次双剑合璧
    .label = 双剑合璧
goal-sword-match-clear = 清除{ $count }个障碍
    .named =
        { $count ->
            [1] 清除{ $name }
           *[other] 清除{ $name }×{ $count }
        }
    .limit = { $count }个障碍
    .label = 障碍
goal-sword-match-bend = 让飞剑转向{ $count }次
    .limit = 转向{ $count }次
    .label = 转向
goal-sword-match-parry = 招架{ $count }次
    .limit = 招架{ $count }次
    .label = 招架
goal-sword-match-unseal = 破除{ $count }道封印
    .named =
        { $count ->
            [1] 破除{ $name }
           *[other] 破除{ $name }×{ $count }
        }
    .limit = 破除{ $count }道封印
    .label = 封印
goal-sword-match-arrive = 护送{ $count }位同伴
    .named =
        { $count ->
            [1] 护送{ $name }
           *[other] 护送{ $name }×{ $count }
        }
    .limit = 送达{ $count }位同伴
    .label = 护送
goal-sword-match-deliver = 接下{ $count }颗灵珠
    .named =
        { $count ->
            [1] 接下{ $name }
           *[other] 接下{ $name }×{ $count }
        }
    .limit = { $count }颗灵珠
    .label = 灵珠
goal-sword-match-survive = 撑过{ $count }步
    .limit = 撑过{ $count }步
    .label = 撑过步数
goal-sword-match-wave = 守住{ $count }波
    .limit = { $count }波
    .label = 波次
goal-sword-match-fight-won = 赢得{ $count }场战斗
    .limit = { $count }场战斗
    .label = 胜场
goal-sword-match-summit =
    { $count ->
        [1] 登上山顶
       *[other] 登顶{ $count }次
    }
    .limit = 登顶{ $count }次
    .label = 登顶
