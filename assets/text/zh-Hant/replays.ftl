replay-not-one = 這不是重播檔：缺少 "format": "{ $format }"
replay-not-json = 這不是重播檔，或檔案已損毀：{ $cause }
replay-truncated = 重播不完整：檔案提早結束
replay-damaged = 重播已損毀：{ $cause }
replay-damaged-encoding = 重播已損毀：不是 UTF-8 文字
replay-damaged-players = 重播已損毀：玩家人數不在 1 到 { $most } 之間
replay-damaged-inputs = 重播已損毀：輸入資料不完整或遭到修改
replay-damaged-hashes = 重播已損毀：雜湊值不完整或遭到修改
replay-newer-format = 重播的格式版本是 { $version }，比本遊戲的 { $known } 新；請更新五合街機
replay-newer-rules = 重播需要較新的規則（第 { $revision } 版）；請更新五合街機
replay-too-large = 重播超過 { $megabytes } MB 的上限
replay-header-too-large = 重播在輸入資料以外的部分超過 { $megabytes } MB 的上限
replay-too-long = 重播超過 { $hours } 小時的上限（所有玩家合計）
replay-bad-level = 無法開啟重播內的關卡：{ $cause }

replay-desync = 重播從第 { $tick } 幀開始與規則不符（{ $ticks } 幀之前仍相符）：{ $cause }
replay-wrong-checksum = 重播遭到修改：播放結果相同，但檢查碼不對
replay-wrong-summary = 重播的結果與摘要不符：{ $cause }
replay-cause-other-revision = 錄製時用的是第 { $recorded } 版規則，本遊戲則是第 { $current } 版；請用錄製時的版本開啟
replay-cause-other-build = 檢查碼正確，所以是由另一個版本的遊戲錄製，或被程式修改過
replay-cause-altered = 內容遭到修改

link-damaged = 連結已損毀或不完整；請重新複製整段連結
link-newer = 這個連結來自較新版的五合街機；請更新後再開啟
link-too-large = 連結解開後超過 { $megabytes } MB 的上限
link-is-a-pentathlon = 這個連結是五項全能的成績；請用 `play` 開啟，或用 `replay --verify` 驗證
link-as-a-file = 連結
link-copied = 已複製連結
link-copied-without-address = 已複製連結，請接在遊戲網頁的網址後面。
link-in-a-file = 這裡無法使用剪貼簿，連結改存成檔案。{ $outcome }

link-bad-seed = `seed` 必須是整數

paste-box-question = 請貼在這裡
paste-box-accept = 確定
paste-box-cancel = 取消
