"""A strict stand-in for Telegram on the loopback interface, and people to talk to the bot through it."""
