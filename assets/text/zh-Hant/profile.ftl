profile-not-saved = 無法儲存進度（{ $cause }），但仍可繼續玩。
profile-stored-is-newer = 你的存檔來自較新版的五合街機。存檔會保持原樣，這次不會儲存任何內容。
profile-damaged-kept-restored = 存檔已損毀，另存為 { $name }。現已改用最近一份完好的備份。
profile-damaged-kept-restarted = 存檔已損毀，另存為 { $name }。現已建立新的存檔。
profile-damaged-restored = 存檔已損毀，而且無法另行保留。現已改用最近一份完好的備份。
profile-damaged-restarted = 存檔已損毀，而且無法另行保留。現已建立新的存檔。
profile-backup-offer = 瀏覽器可能會清除你的進度。用選單上的「備份」可以存成檔案。

profile-best-time = { $seconds } 秒
profile-run-finished-elsewhere = 無法繼續這一局：已在另一個視窗結束

profile-import-not-one = 這個檔案不是存檔，未做任何變更。
profile-import-damaged = 這份存檔已損毀，未做任何變更。
profile-import-newer = 這份存檔來自較新版的五合街機，未做任何變更。
profile-import-not-saved = 已暫時套用這份存檔，但無法儲存。
profile-imported-nothing = 已匯入存檔，沒有新的內容。
profile-imported = 已匯入存檔：{ $gains }。
profile-gain-records = { $count } 個關卡的紀錄
profile-gain-events = { $count } 個五項全能項目
profile-gain-unlocks = { $count } 項解鎖內容
profile-gain-stars = { $count } 顆星
profile-gain-trophies = { $count } 座獎盃
profile-gain-replays = { $count } 段重播
profile-gain-money = { $game } { $change }
profile-gain-settings = 設定
