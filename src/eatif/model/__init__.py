"""The two forms of a conversation, Transcript and Trajectory, with their walks and their arithmetic."""
