page-loading = 加载中……
page-no-webgl = 本游戏需要 WebGL，但此浏览器未开启或不支持。请开启硬件加速，或换一个浏览器。
page-not-loaded = 游戏加载失败：{ $cause }。请检查网络后刷新。
page-not-served = 游戏加载失败。必须通过 HTTP 访问。请检查网络后刷新。
page-server-answered = 服务器返回了{ $status }
page-crashed = 游戏因出错而停止，请刷新后继续。（{ $cause }）
page-graphics-reset = 浏览器重置了图形功能。请刷新，再选择“继续”。
page-save-report = 保存本局回放，用于反馈问题
