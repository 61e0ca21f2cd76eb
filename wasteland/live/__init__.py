"""Server-sent events. Django authorises a stream; from then on it costs no thread or connection."""
