shop-upgrades = 強化
shop-locked-hero =
    { $description }
    解鎖條件：{ $deed }
shop-refund = 全部退還
shop-full = 已滿
shop-free-by-deed =
    { $description }
    或免費解鎖：{ $deed }

shop-coins = { $count } 金幣
shop-coins-change =
    { $count ->
       *[other] { $signed } 金幣
    }
shop-coins-owed = 欠 { $count } 金幣：同一筆錢花了兩次
shop-spirit-stones = { $count } 靈石
shop-spirit-stones-change =
    { $count ->
       *[other] { $signed } 靈石
    }
shop-spirit-stones-owed = 欠 { $count } 靈石：同一筆靈石花了兩次

trophies-title = 獎盃
trophies-page = { $page }/{ $pages }

journey-chapter = 章節
journey-page = { $page }/{ $pages }
journey-home = 洞府
journey-all-levels = 所有關卡
journey-world-run = 世界連闖
journey-world-run-best = 連闖：{ $best }
journey-locked = 通過前一關即可解鎖
journey-next = 下一關

home-build = 建造
home-build-for = 建造：{ $price }
home-upgrade = 升階
home-upgrade-for = 升階：{ $price }
home-finished = 已滿階
home-locked = 「{ $level }」開放條件：{ $deed }
