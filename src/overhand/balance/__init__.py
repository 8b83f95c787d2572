"""A designer's tools. `functions` has the four public calls, and each has a folder of its own.

In a tool's folder, `report` plays and weighs the games into JSON data, and `words` makes tables of that.
`showing` prints those or makes a page of them. The other modules are what the tools share.
"""
