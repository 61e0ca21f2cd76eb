"""The players' side: phones and the table view, drawn from the projection alone."""
