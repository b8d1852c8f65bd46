"""The handkerchief, mahjong and other games of pairs with no stock."""
