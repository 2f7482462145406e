sword-match-title = 灵剑出鞘
sword-match-hud-goals = 目标
sword-match-hud-hold-gate = 别让妖怪靠近山门
sword-match-hud-endless = 尽力拿高分
sword-match-hud-moves-left = 剩余步数
sword-match-hud-moves-made = 已用步数
sword-match-hud-score = 得分
sword-match-hud-health = 气血
sword-match-hud-gate = 山门
sword-match-hud-wave = 第{ $wave }波
sword-match-hud-lull = 第{ $wave }波已到齐
sword-match-hud-relics = 法宝
sword-match-hud-no-relics = 斩尽妖怪即可获得
sword-match-hud-floor = 第{ $floor }/{ $floors }层
sword-match-hud-fury =
    { $moves ->
        [1] 此步之后妖怪攻势增强
       *[other] { $moves }步后妖怪攻势增强
    }
sword-match-hud-charge = 下一步+{ $damage }
sword-match-hud-stuck = 已无步可走
sword-match-tier = 劫数
sword-match-choose-relic = 选择一件法宝
sword-match-choose-path = 选择上山的路
sword-match-choose-rest = 歇脚之处
sword-match-choose-shop = 云游货郎
sword-match-offer-mend = 灵草茶
sword-match-offer-mend-amount = 恢复{ $amount }点气血。
sword-match-offer-train = 修炼
sword-match-offer-train-amount = 本次登山期间，气血上限增加{ $amount }点。
sword-match-offer-leave = 继续赶路
sword-match-list = { $first }、{ $second }
sword-match-note-fight = 战斗
    .describe = 可得一件法宝和铜钱。
sword-match-note-elite = 精英战
    .describe = 可得两件法宝和双倍铜钱。
sword-match-note-boss = 首领
    .describe = 击败后恢复气血。
sword-match-note-rest = 歇息
    .describe = 恢复气血，或提升气血上限。
sword-match-note-shop = 货郎
    .describe = 可用铜钱买法宝和灵草茶。
sword-match-cascade = 连锁×{ $count }
sword-match-blocked = 格挡
sword-match-parried = 招架
sword-match-guarded = 护体
sword-match-friend-hit = 哎哟！
sword-match-safe = 平安抵达！
sword-match-new-deal = 无步可走，重布剑阵
sword-match-aim-kill = 斩杀
sword-match-aim-break = 破除
sword-match-note-fire-talisman = 烈火符
    .describe = 选择一格，连同相邻各格一起焚烧。
sword-match-note-wind-fan = 清风扇
    .describe = 点击棋盘，重布剑阵。
sword-match-note-incense = 灵香
    .describe = 选择一把剑，将它化为太极。
sword-match-note-ice = 寒冰
    .describe = 飞剑穿过即可化开。
sword-match-note-chains = 锁链
    .describe = 此剑不能移动，只能原地消除。
sword-match-note-miasma = 瘴气
    .describe = 若没有飞剑穿过，便会蔓延。
sword-match-note-urn = 陶瓮
    .describe = 会挡住飞剑，受击两次即碎。
sword-match-note-cross-sword = 十字剑
    .describe = 消除后横扫所在的行和列。
sword-match-note-burst-sword = 爆裂剑
    .describe = 消除后斩尽周围两格。
sword-match-note-seeker-sword = 追魂剑
    .describe = 消除后直取最弱的妖怪。
sword-match-note-taiji = 太极
    .describe = 与任意剑交换，以该剑的属性攻击所有妖怪。
sword-match-note-rock = 岩石
    .describe = 会挡住飞剑。
sword-match-note-mirror = 宝镜
    .describe = 让飞剑转过一个直角。
sword-match-note-portal = 传送阵
    .describe = 飞剑进入后从另一座飞出，方向不变。
sword-match-note-prism = 棱晶
    .describe = 把飞剑分为前、左、右三路。
sword-match-note-pearl = 灵珠
    .describe = 消除下方的剑，让它落入盘中。挡在底部的东西也要清掉。
sword-match-note-metal = 金剑
    .describe = 对木系妖怪伤害翻倍，它们带有金的标记。
sword-match-note-wood = 木剑
    .describe = 对土系妖怪伤害翻倍，它们带有木的标记。
sword-match-note-water = 水剑
    .describe = 对火系妖怪伤害翻倍，它们带有水的标记。
sword-match-note-fire = 火剑
    .describe = 对金系妖怪伤害翻倍，它们带有火的标记。
sword-match-note-earth = 土剑
    .describe = 对水系妖怪伤害翻倍，它们带有土的标记。
sword-match-note-mark = 被{ $spirit }锁定
    .describe = 此步之后它会在这里施法。消除此格或让飞剑穿过即可招架。
sword-match-note-strike = { $spirit }的攻击
    .describe = 此步之后你将损失{ $damage }点气血。消除此格或让飞剑穿过即可招架。
sword-match-note-two-crosses = 双十字
    .describe = 斩向八方，威力翻倍。
sword-match-note-cross-and-burst = 十字加爆裂
    .describe = 横扫三行三列。
sword-match-note-two-bursts = 双爆裂
    .describe = 斩尽周围四格，威力翻倍。
sword-match-note-two-seekers = 双追魂
    .describe = 三把追魂剑齐出。
sword-match-note-seeker-and-special = 追魂携剑
    .describe = 把另一把剑带到最弱的妖怪处发动。
sword-match-note-taiji-and-special = 太极加特殊剑
    .describe = 同属性的剑全部化为该特殊剑，并立即发动。
sword-match-note-two-taiji = 双太极
    .describe = 横扫整个棋盘，威力翻倍。
sword-match-note-moves = 步数
    .describe = 每次形成消除的交换算一步。连锁和道具不计步数。
sword-match-note-health = 气血
    .describe = 每步之后，留下的每道红印都会扣气血。让飞剑穿过红印即可招架。
sword-match-note-gate = 山门
    .describe = 每步之后妖怪下移一格，走出棋盘便会攻击山门。
sword-match-how-to-escort = 每步之后同伴前进一格。从侧面扫清前路，切莫误伤。
sword-match-how-to-forge = 四连铸十字剑，L形或T形铸爆裂剑，田字铸追魂剑，五连铸太极。
sword-match-how-to-pair = 交换两把特殊剑，即可双剑合璧。
sword-match-note-double-damage = 双倍伤害
    .describe = 用与妖怪标记同属性的剑可克制它。
sword-match-spirit-weak-to-metal = 被金克制，受双倍伤害。
sword-match-spirit-weak-to-wood = 被木克制，受双倍伤害。
sword-match-spirit-weak-to-water = 被水克制，受双倍伤害。
sword-match-spirit-weak-to-fire = 被火克制，受双倍伤害。
sword-match-spirit-weak-to-earth = 被土克制，受双倍伤害。
sword-match-spirit-armour = 护甲使每次伤害减{ $armour }。
sword-match-spirit-shield = 一侧有盾。
sword-match-spirit-friend = 同伴：误伤{ $hits }次即告失败。连锁不会误伤。
sword-match-spirit-seal = 只有与标记同属性的剑才能破除。
sword-match-spirit-warded = 封印未破之前，万法不侵。
sword-match-spirit-burning = 灼烧中，将受{ $damage }点伤害。
sword-match-spirit-plain = 沿它所在的行或列消除即可命中。
sword-match-threat-heal =
    { $moves ->
        [1] 此步之后为群妖恢复{ $power }点气血。
       *[other] { $moves }步后为群妖恢复{ $power }点气血。
    }
sword-match-threat-summon =
    { $moves ->
        [1] 此步之后召唤{ $spirit }。
       *[other] { $moves }步后召唤{ $spirit }。
    }
sword-match-threat-walk = 前路畅通便会前行。
sword-match-threat-strike =
    { $moves ->
        [1] 此步之后向你出手。
       *[other] { $moves }步后向你出手。
    }
sword-match-threat-move =
    { $moves ->
        [1] 此步之后移动。
       *[other] { $moves }步后移动。
    }
sword-match-threat-freeze =
    { $moves ->
        [1] 此步之后冰封灵剑。
       *[other] { $moves }步后冰封灵剑。
    }
sword-match-threat-chain =
    { $moves ->
        [1] 此步之后锁住灵剑。
       *[other] { $moves }步后锁住灵剑。
    }
sword-match-threat-miasma =
    { $moves ->
        [1] 此步之后喷吐瘴气。
       *[other] { $moves }步后喷吐瘴气。
    }
sword-match-threat-turn =
    { $moves ->
        [1] 此步之后转动盾牌。
       *[other] { $moves }步后转动盾牌。
    }
sword-match-threat-shift =
    { $moves ->
        [1] 此步之后变换属性。
       *[other] { $moves }步后变换属性。
    }
sword-match-shop-talisman = 烈火符
    .describe = 焚烧一格及相邻各格，造成8点伤害
sword-match-shop-fan = 清风扇
    .describe = 重布剑阵
sword-match-shop-incense = 灵香
    .describe = 将一把剑化为太极
sword-match-home = 山中洞府
    .describe = 镇守山门时，建筑会与你并肩作战。等级越高，越强越快。
sword-match-home-tower = 剑塔
    .describe = 攻击离山门最近的妖怪
sword-match-home-gatehouse = 门楼
    .describe = 每级让山门多承受两次攻击
sword-match-home-forge = 铸剑坊
    .describe = 在棋盘上铸出特殊剑
sword-match-home-garden = 药圃
    .describe = 斩妖时修复山门
sword-match-home-belfry = 镇妖钟
    .describe = 令所有妖怪停止行动一回合
sword-match-home-kiln = 龙窑
    .describe = 向离山门最近的妖怪投出烈火
sword-match-chapter-grove = 翠竹林
sword-match-chapter-river = 冰封江
sword-match-chapter-forge = 赤焰炉
sword-match-chapter-summit = 凌云顶
sword-match-chapter-lake = 明镜湖
sword-match-chapter-stars = 星辰宫
sword-match-mode-climb = 登天路
sword-match-trophy-first-blood = 初试锋芒
    .describe = 击败一只妖怪
sword-match-trophy-fox = 道高一丈
    .describe = 击败一只狐妖
sword-match-trophy-fire = 炉火纯青
    .describe = 单场完成10次火系消除
sword-match-trophy-storm = 剑如雨下
    .describe = 单场完成45次消除
sword-match-trophy-victor = 旗开得胜
    .describe = 赢得一场战斗
sword-match-trophy-economy = 剑无虚发
    .describe = 12步之内通过“经典”
sword-match-trophy-taiji = 五剑归一
    .describe = 铸成一把太极
sword-match-trophy-pairs = 双剑合璧
    .describe = 单场交换三对特殊剑
sword-match-trophy-gate = 一夫当关
    .describe = 在“镇守山门”中撑过40步
sword-match-trophy-dragon = 九霄云外
    .describe = 击败金龙
sword-match-trophy-climb = 山高我为峰
    .describe = 在“登天路”中登顶
sword-match-trophy-mirrors = 峰回路转
    .describe = 单场让飞剑转向15次
sword-match-trophy-parries = 见招拆招
    .describe = 单场招架12次
sword-match-team-rule = 在同一棋盘上轮流出剑，共同完成目标。
    .duel = 在同一棋盘上轮流出剑。谁走的一步，分数就归谁，得分最高者获胜。
