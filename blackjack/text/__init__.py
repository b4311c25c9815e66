"""Every word the product says, apart from lessons: catalogues, and sentences about hands."""
