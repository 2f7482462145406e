page-loading = 載入中…
page-no-webgl = 本遊戲需要 WebGL，但這個瀏覽器不支援或已將它關閉。請開啟硬體加速，或改用其他瀏覽器。
page-not-loaded = 無法載入遊戲：{ $cause }。請檢查網路連線後重新載入。
page-not-served = 無法載入遊戲。遊戲必須透過 HTTP 提供，請檢查網路連線後重新載入。
page-server-answered = 伺服器回應 { $status }
page-crashed = 遊戲因錯誤而停止，請重新載入。（{ $cause }）
page-graphics-reset = 瀏覽器重設了繪圖功能。請重新載入，再選「繼續」接著玩。
page-save-report = 儲存這一局的重播以便回報問題
