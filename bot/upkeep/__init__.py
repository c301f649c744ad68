"""How the running bot looks after itself: backups, noticing a lost database, and saying how it is."""
