menu-play-game = 玩{ $game }
menu-levels = 关卡
menu-trophies = 奖杯
menu-back-up = 备份
menu-quit = 退出
menu-paste-link = 粘贴链接
menu-my-levels = 我的关卡
menu-editor = 编辑器
menu-no-link-to-paste = 请先复制五合街机的链接
menu-tally = { $earned }/{ $total }
menu-modes = 模式
level-select-page = 页码
level-select-tier-rule = { $name }{ $tier }追加“{ $title }”：{ $description }奖励增加{ $percent }%。
level-select-no-tier = 无
level-select-tiers-locked = 先得一星
level-select-tier-won = { $best } · 已通过{ $name }{ $tier }
level-select-page-number = { $page }/{ $pages }
level-select-watch-best = 最佳回放
level-select-top-ten = 前十名
level-select-edit = 编辑
level-select-race = 挑战影子
level-select-best = 最佳：{ $best }
level-select-won-assisted = 已借助辅助通关
level-select-played-assisted = 已借助辅助玩过
level-select-not-played = 还没玩过
level-select-deed = 解锁条件：{ $deed }
level-select-locked = 通过上一关后解锁
top-ten-title = 前十名：{ $level }
top-ten-won =
    { $date }
    { $time }通关
top-ten-lasted =
    { $date }
    坚持{ $time }
