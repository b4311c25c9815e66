"""One class a page: what its actions do, and what its template is given."""
