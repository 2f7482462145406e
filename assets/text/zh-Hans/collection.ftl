shop-upgrades = 强化
shop-locked-hero =
    { $description }
    解锁条件：{ $deed }
shop-refund = 全部退款
shop-full = 已达上限
shop-free-by-deed =
    { $description }
    也可免费解锁：{ $deed }
shop-coins = { $count }金币
shop-coins-change =
    { $count ->
       *[other] { $signed }金币
    }
shop-coins-owed = 欠{ $count }金币：同一笔钱花了两次
shop-spirit-stones = { $count }灵石
shop-spirit-stones-change =
    { $count ->
       *[other] { $signed }灵石
    }
shop-spirit-stones-owed = 欠{ $count }灵石：同一笔灵石花了两次
trophies-title = 奖杯
trophies-page = { $page }/{ $pages }
journey-chapter = 章节
journey-page = { $page }/{ $pages }
journey-home = 洞府
journey-all-levels = 全部关卡
journey-world-run = 世界连闯
journey-world-run-best = 连闯：{ $best }
journey-locked = 通过上一关后解锁
journey-next = 下一关
home-build = 建造
home-build-for = 建造：{ $price }
home-upgrade = 升级
home-upgrade-for = 升级：{ $price }
home-finished = 已满级
home-locked = 解锁“{ $level }”：{ $deed }
