<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gresdeck.Gresdeck</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <name>Gresdeck</name>
  <summary>Desktop console for Slurm GPU clusters</summary>
  <summary xml:lang="de">Desktop-Konsole für Slurm-GPU-Cluster</summary>
  <summary xml:lang="zh-CN">Slurm GPU 集群的桌面控制台</summary>
  <description>
    <p>
      Gresdeck connects to a Slurm cluster over SSH, through your jump hosts, or by kubectl, and installs nothing
      there. Every change shows its exact command first.
    </p>
    <ul>
      <li>Submit a job, search its log, and open a shell inside it or its container</li>
      <li>Chart its GPUs, and learn which one is idle, hot or broken</li>
      <li>Learn why a job waits or has failed, and apply the fix</li>
      <li>Drain and resume nodes, also where Slurm runs on Kubernetes</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.gresdeck.Gresdeck.desktop</launchable>
  <provides>
    <binary>gresdeck</binary>
    <binary>gresdeck-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
