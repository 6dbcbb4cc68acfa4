## Where Discord lets the bot answer, but not post or play.

bot-not-on-server = ⚠️ This server has my commands but not me, so I can only post as a reply. Somebody with Manage Server can [invite me]({ $link }).
not-posted-private-thread = I am not in this private thread yet: @mention me here once, and I can post.
help-in-dms = I play on a server. Send `/play` in one of its channels.
