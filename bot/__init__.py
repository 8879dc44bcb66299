"""The service: the Telegram bot, the try-it page and the command line."""
