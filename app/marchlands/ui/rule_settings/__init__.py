"""The form in which a campaign's rules are changed."""
