play-waits-for-you = 操作後即開始
play-tier-rule = { $title }：{ $description }
play-no-purchases = 商店購買的東西在這一關無效
play-counted-try = 這次正式計分，不能使用購買的東西、倒轉或輔助。
play-practice-try = 這次是練習，購買的東西無效。
play-ghost-is-a-rival = 殘影是機器人{ $name }
play-ghost-is-a-friend = 殘影是你的朋友
play-new-best = 新紀錄！
play-assisted = 輔助中
play-achievement-earned = { $title }：{ $description }

pause-title = 暫停
pause-resume = 繼續
pause-turn = 旋轉畫面

confirm-restart-title = 要重來嗎？
confirm-restart = 這一局已進行 { $time }。重來會就此結束，已得的獎勵仍會保留。
confirm-restart-counted = 這次是正式計分。重來會以目前的分數結算，下一次只算練習。
confirm-keep-playing = 繼續玩
confirm-replace-title = 還有一局沒玩完
confirm-replace = 你的「{ $level }」停在 { $time }。開新局會結束那一局，已得的獎勵仍會保留。
confirm-new-run = 開新局

continuing-progress = 正在回到上次的進度
continuing-failed = 無法繼續這一局：{ $cause }

results-won = 勝利！
results-lost = 遊戲結束
results-reward = +{ $amount }
results-score-goal = { $score } 分
results-goal-progress = { $goal } { $count }/{ $target }
results-event-won = 項目完成！
results-event-lost = 項目結束
results-out-of = 滿分 { $most }
results-retry = 再試一次
results-more = 更多
results-next-level = 下一關
results-watch = 觀看
results-save-replay = 儲存重播
results-copy-link = 複製連結

results-standing-given = 時間 { $time } · 使用命令列指定的裝備，不留紀錄
results-standing-practice = 時間 { $time } · 這一關尚未解鎖，不留紀錄
results-standing-counted = 分數 { $score } · 時間 { $time } · 正式計分
results-standing-not-counted = 分數 { $score } · 時間 { $time } · 練習
results-standing-assisted = 時間 { $time } · 使用輔助，不計紀錄與獎盃
results-standing-new-best = 時間 { $time } · 新紀錄！
results-standing-world = 整個世界共 { $time } · 最佳 { $best }
results-standing-placed = 時間 { $time } · 第 { $place } 名 · 最佳 { $best }
results-standing-unplaced = 時間 { $time } · 最佳 { $best }
results-standing-no-record = 時間 { $time } ·{" "}

trial-medals = 獎牌
trial-gold = 金牌
trial-silver = 銀牌
trial-bronze = 銅牌
trial-splits = 分段
trial-split-against = { $time }（{ $lag }）
trial-world-clock = 連闖 { $time }

mission-rank = 第 { $rank } 階
mission-in-briefing = 任務：{ $mission }
mission-bar-done = 完成！
mission-done = 任務完成：{ $mission }
mission-done-rank = 升上第 { $rank } 階！任務完成：{ $mission }

viewer-play = 播放
viewer-step = 逐格
viewer-skip-back = −{ $seconds }秒
viewer-skip-forward = +{ $seconds }秒
viewer-slower = 放慢
viewer-faster = 加快
viewer-race = 挑戰
viewer-gif = GIF
viewer-again = 重看
viewer-won = 過關
viewer-lost = 失敗
viewer-unfinished = 未完成
viewer-heading = { $level } · { $outcome } · 分數 { $score }
viewer-position = { $time } / { $length } · 第 { $tick } 幀 · { $speed }×
viewer-position-assisted = { $time } / { $length } · 第 { $tick } 幀 · { $speed }× · 輔助

gif-save = 儲存 GIF
gif-making = 正在製作 GIF
