menu-play-game = 玩{ $game }
menu-levels = 關卡
menu-trophies = 獎盃
menu-back-up = 備份
menu-quit = 離開
menu-paste-link = 貼上連結
menu-my-levels = 我的關卡
menu-editor = 編輯器
menu-no-link-to-paste = 請先複製五合街機的連結
menu-tally = { $earned }/{ $total }

menu-modes = 模式
level-select-page = 頁次
level-select-tier-rule = { $name } { $tier } 追加「{ $title }」：{ $description }獎勵增加 { $percent }%。
level-select-no-tier = 無
level-select-tiers-locked = 先得一星
level-select-tier-won = { $best } · 已通過{ $name } { $tier }
level-select-page-number = { $page }/{ $pages }
level-select-watch-best = 最佳重播
level-select-top-ten = 前十名
level-select-edit = 編輯
level-select-race = 挑戰殘影
level-select-best = 最佳：{ $best }
level-select-won-assisted = 曾靠輔助過關
level-select-played-assisted = 曾開輔助遊玩
level-select-not-played = 還沒玩過
level-select-deed = 解鎖條件：{ $deed }
level-select-locked = 通過前一關即可解鎖

top-ten-title = 前十名：{ $level }
top-ten-won =
    { $date }
    { $time } 過關
top-ten-lasted =
    { $date }
    撐了 { $time }
