from campaign.core.merging import merge

__all__ = ["merge"]
