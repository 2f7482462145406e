verbatim = { $text }

common-back = 返回
common-continue = 繼續
common-menu = 選單
common-pause = 暫停
common-play = 開始
common-restart = 重來
common-rewind = 倒轉
common-settings = 設定
common-shop = 商店

common-sentences = { $first }{ $second }
common-cause-and-help = { $cause }；{ $help }
