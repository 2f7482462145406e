old-problem = { $cause }
    .help = { $help }
