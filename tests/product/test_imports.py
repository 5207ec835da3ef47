"""import-linter compares siblings, so it misses a cycle between a package's `__init__.py` and one of its modules."""

import grimp
import networkx


def test_no_module_imports_itself_by_any_route():
    modules = grimp.build_graph("kaname.core", "kaname.desktop", cache_dir=None)
    imports = networkx.DiGraph(
        (module, other) for module in modules.modules for other in modules.find_modules_directly_imported_by(module)
    )
    assert [sorted(group) for group in networkx.strongly_connected_components(imports) if len(group) > 1] == []
