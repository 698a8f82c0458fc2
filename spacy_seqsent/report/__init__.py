"""Work out the findings from analysed reviews, and write them as a page or as JSON."""
