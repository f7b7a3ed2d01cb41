"""Games that a pack defines in YAML. `system.own_system` makes a `System` of one."""
