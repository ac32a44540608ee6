//! A list with more rows than fit is shown a page at a time.
