sword-match-title = 靈劍出鞘

sword-match-hud-goals = 目標
sword-match-hud-hold-gate = 別讓妖靈闖進山門
sword-match-hud-endless = 盡力爭取高分
sword-match-hud-moves-left = 剩餘步數
sword-match-hud-moves-made = 已用步數
sword-match-hud-score = 分數
sword-match-hud-health = 氣血
sword-match-hud-gate = 山門
sword-match-hud-wave = 第 { $wave } 波
sword-match-hud-lull = 第 { $wave } 波已到齊
sword-match-hud-relics = 法寶
sword-match-hud-no-relics = 斬盡妖靈可得
sword-match-hud-floor = 第 { $floor }/{ $floors } 層
sword-match-hud-fury =
    { $moves ->
        [1] 這一步後敵方攻勢增強
       *[other] { $moves } 步後敵方攻勢增強
    }
sword-match-hud-charge = 下一步 +{ $damage }
sword-match-hud-stuck = 無步可走
sword-match-tier = 劫數

sword-match-choose-relic = 選一件法寶
sword-match-choose-path = 選一條上山的路
sword-match-choose-rest = 歇腳處
sword-match-choose-shop = 雲遊貨郎
sword-match-offer-mend = 靈草茶
sword-match-offer-mend-amount = 回復 { $amount } 點氣血。
sword-match-offer-train = 修煉
sword-match-offer-train-amount = 這趟登仙路上，氣血上限增加 { $amount }。
sword-match-offer-leave = 上路
sword-match-list = { $first }、{ $second }
sword-match-note-fight = 戰鬥
    .describe = 可得一件法寶和金幣。
sword-match-note-elite = 菁英戰
    .describe = 可得兩件法寶和雙倍金幣。
sword-match-note-boss = 頭目
    .describe = 擊敗後回復氣血。
sword-match-note-rest = 歇息
    .describe = 回復氣血，或提高氣血上限。
sword-match-note-shop = 貨郎
    .describe = 可用金幣購買法寶和靈草茶。

sword-match-cascade = 連鎖 ×{ $count }
sword-match-blocked = 擋下
sword-match-parried = 招架
sword-match-guarded = 護體
sword-match-friend-hit = 哎喲！
sword-match-safe = 平安！
sword-match-new-deal = 無步可走，重新布劍
sword-match-aim-kill = 斬殺
sword-match-aim-break = 擊破

sword-match-note-fire-talisman = 烈火符
    .describe = 選一格，連同周圍一併焚燒。
sword-match-note-wind-fan = 芭蕉扇
    .describe = 點一下盤面，重新布劍。
sword-match-note-incense = 靈香
    .describe = 選一把劍，化為太極。
sword-match-note-ice = 寒冰
    .describe = 讓飛劍穿過即可化開。
sword-match-note-chains = 鎖鏈
    .describe = 這把劍動不了，只能在原地連劍。
sword-match-note-miasma = 瘴氣
    .describe = 若沒有飛劍穿過，就會蔓延。
sword-match-note-urn = 陶甕
    .describe = 會擋住飛劍，打中兩次才破。
sword-match-note-cross-sword = 十字劍
    .describe = 連劍後橫豎各斬一排。
sword-match-note-burst-sword = 爆裂劍
    .describe = 連劍後斬遍兩格之內。
sword-match-note-seeker-sword = 追魂劍
    .describe = 連劍後直取最弱的妖靈。
sword-match-note-taiji = 太極
    .describe = 與任一把劍交換，便以該屬性攻擊所有妖靈。
sword-match-note-rock = 岩石
    .describe = 會擋住飛劍。
sword-match-note-mirror = 鏡子
    .describe = 讓飛劍轉個直角。
sword-match-note-portal = 傳送陣
    .describe = 飛劍進入後從另一座飛出，方向不變。
sword-match-note-prism = 稜鏡
    .describe = 把飛劍分成前、左、右三路。
sword-match-note-pearl = 寶珠
    .describe = 在下方連劍，讓它落進玉盤。擋在底下的東西也要清掉。
sword-match-note-metal = 金劍
    .describe = 對木妖傷害加倍，木妖身上有金的徽記。
sword-match-note-wood = 木劍
    .describe = 對土妖傷害加倍，土妖身上有木的徽記。
sword-match-note-water = 水劍
    .describe = 對火妖傷害加倍，火妖身上有水的徽記。
sword-match-note-fire = 火劍
    .describe = 對金妖傷害加倍，金妖身上有火的徽記。
sword-match-note-earth = 土劍
    .describe = 對水妖傷害加倍，水妖身上有土的徽記。
sword-match-note-mark = { $spirit }的標記
    .describe = 這一步後牠會在此施法，除非你在這格連劍，或讓飛劍穿過。
sword-match-note-strike = { $spirit }的攻擊
    .describe = 這一步後你會損失 { $damage } 點氣血，除非在這格連劍，或讓飛劍穿過。
sword-match-note-two-crosses = 雙十字
    .describe = 劍斬八方，威力加倍。
sword-match-note-cross-and-burst = 十字＋爆裂
    .describe = 橫豎各斬三排。
sword-match-note-two-bursts = 雙爆裂
    .describe = 斬遍四格之內，威力加倍。
sword-match-note-two-seekers = 雙追魂
    .describe = 三把追魂劍齊出。
sword-match-note-seeker-and-special = 追魂攜劍
    .describe = 把另一把劍帶到最弱的妖靈處發動。
sword-match-note-taiji-and-special = 太極＋特殊劍
    .describe = 該屬性的劍全數化為這種特殊劍並發動。
sword-match-note-two-taiji = 雙太極
    .describe = 橫掃整個盤面，威力加倍。
sword-match-note-moves = 步數
    .describe = 每次交換連劍算一步，連鎖與道具不計。
sword-match-note-health = 氣血
    .describe = 走完一步後，每個留下的紅色標記都會扣氣血。讓飛劍穿過即可招架。
sword-match-note-gate = 山門
    .describe = 每走一步，妖靈就往下逼近；走出盤面便會攻擊山門。
sword-match-how-to-escort = 每走一步，同伴就前進一格。從側面替他開路，別誤傷了他。
sword-match-how-to-forge = 四連鑄十字劍，L 或 T 形鑄爆裂劍，田字鑄追魂劍，五連鑄太極。
sword-match-how-to-pair = 將兩把特殊劍互換，即可合璧。
sword-match-note-double-damage = 雙倍傷害
    .describe = 徽記就是妖靈的弱點。

sword-match-spirit-weak-to-metal = 怕金，傷害加倍。
sword-match-spirit-weak-to-wood = 怕木，傷害加倍。
sword-match-spirit-weak-to-water = 怕水，傷害加倍。
sword-match-spirit-weak-to-fire = 怕火，傷害加倍。
sword-match-spirit-weak-to-earth = 怕土，傷害加倍。
sword-match-spirit-armour = 護甲使每次傷害減 { $armour }。
sword-match-spirit-shield = 有一面持盾。
sword-match-spirit-friend = 同伴：誤傷 { $hits } 次就失敗。連鎖不會誤傷。
sword-match-spirit-seal = 只有徽記所示屬性的劍才破得了。
sword-match-spirit-warded = 只要還有封印，就刀槍不入。
sword-match-spirit-burning = 灼燒中，將受 { $damage } 點傷害。
sword-match-spirit-plain = 在牠所在的橫排或直排連劍即可命中。
sword-match-threat-heal =
    { $moves ->
        [1] 這一步後替全體回復 { $power }。
       *[other] { $moves } 步後替全體回復 { $power }。
    }
sword-match-threat-summon =
    { $moves ->
        [1] 這一步後召喚{ $spirit }。
       *[other] { $moves } 步後召喚{ $spirit }。
    }
sword-match-threat-walk = 前路無阻就會往前走。
sword-match-threat-strike =
    { $moves ->
        [1] 這一步後攻擊你。
       *[other] { $moves } 步後攻擊你。
    }
sword-match-threat-move =
    { $moves ->
        [1] 這一步後移動。
       *[other] { $moves } 步後移動。
    }
sword-match-threat-freeze =
    { $moves ->
        [1] 這一步後把劍冰封。
       *[other] { $moves } 步後把劍冰封。
    }
sword-match-threat-chain =
    { $moves ->
        [1] 這一步後把劍鎖住。
       *[other] { $moves } 步後把劍鎖住。
    }
sword-match-threat-miasma =
    { $moves ->
        [1] 這一步後吐出瘴氣。
       *[other] { $moves } 步後吐出瘴氣。
    }
sword-match-threat-turn =
    { $moves ->
        [1] 這一步後轉動盾牌。
       *[other] { $moves } 步後轉動盾牌。
    }
sword-match-threat-shift =
    { $moves ->
        [1] 這一步後變換屬性。
       *[other] { $moves } 步後變換屬性。
    }

sword-match-shop-talisman = 烈火符
    .describe = 焚燒一格及周圍，造成 8 點傷害
sword-match-shop-fan = 芭蕉扇
    .describe = 重新布劍
sword-match-shop-incense = 靈香
    .describe = 將一把劍化為太極

sword-match-home = 山中洞府
    .describe = 建築會在「鎮守山門」中助陣。階級越高，越強越快。
sword-match-home-tower = 劍塔
    .describe = 射擊最靠近山門的妖靈
sword-match-home-gatehouse = 門樓
    .describe = 每升一階，山門多擋兩擊
sword-match-home-forge = 鑄劍坊
    .describe = 在盤面上鑄出特殊劍
sword-match-home-garden = 藥圃
    .describe = 妖靈倒下時修復山門
sword-match-home-belfry = 洪鐘
    .describe = 讓所有妖靈暫停一步
sword-match-home-kiln = 龍窯
    .describe = 向最靠近山門的妖靈投擲烈火

sword-match-chapter-grove = 翠竹林
sword-match-chapter-river = 寒冰川
sword-match-chapter-forge = 烈火劍爐
sword-match-chapter-summit = 凌雲峰
sword-match-chapter-lake = 明鏡湖
sword-match-chapter-stars = 星宿宮
sword-match-mode-climb = 登仙

sword-match-trophy-first-blood = 初試鋒芒
    .describe = 斬除一隻妖靈
sword-match-trophy-fox = 道高一丈
    .describe = 斬除一隻狐妖
sword-match-trophy-fire = 爐火純青
    .describe = 一戰中完成十次火系連劍
sword-match-trophy-storm = 劍如雨下
    .describe = 一戰中連劍 45 次
sword-match-trophy-victor = 關山無阻
    .describe = 贏得一戰
sword-match-trophy-economy = 劍無虛發
    .describe = 在 12 步內通過「經典」
sword-match-trophy-taiji = 五行歸一
    .describe = 鑄出太極
sword-match-trophy-pairs = 雙劍合璧
    .describe = 一戰中讓特殊劍合璧三次
sword-match-trophy-gate = 一夫當關
    .describe = 在「鎮守山門」撐過 40 步
sword-match-trophy-dragon = 凌駕九霄
    .describe = 擊敗金龍
sword-match-trophy-climb = 高處不勝寒
    .describe = 走完登仙路，站上山巔
sword-match-trophy-mirrors = 峰迴路轉
    .describe = 一戰中讓飛劍轉向 15 次
sword-match-trophy-parries = 四兩撥千斤
    .describe = 一戰中招架 12 次

sword-match-team-rule = 在同一盤面輪流出劍，合力達成目標。
    .duel = 在同一盤面輪流出劍，誰出劍誰得分，最高分者獲勝。
