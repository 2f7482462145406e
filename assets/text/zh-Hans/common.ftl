verbatim = { $text }
common-back = 返回
common-continue = 继续
common-menu = 菜单
common-pause = 暂停
common-play = 开始
common-restart = 重来
common-rewind = 回溯
common-settings = 设置
common-shop = 商店

common-sentences = { $first }{ $second }
common-cause-and-help = { $cause }；{ $help }
