"""What project.yml runs. docs/workflow.md describes the folders."""
