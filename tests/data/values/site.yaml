# Zürich
compute:
  partitions:
    everything: Nodes=h100,cpu Default=YES
  nodes:
    h100:
      enabled: true
      definitions: [hopper, reserved]
      volumes:
        - name: scratch
          hostPath: {path: /nvme}
      volumeMounts:
        - name: scratch
          mountPath: /home
    cpu:
      enabled: yes
      replicas: 4
      initialState: idle
      initialStateReason: "Geprüft"
      realMemory: 60Gi
      dynamicFeatures:
        node.coreweave.cloud/class: {}
      partitionConfig:
        MaxTime: "12:00:00"
      resources:
        limits:
          memory: 64Gi
  s6:
    tools:
      type: oneshot
      script: |
        #!/bin/sh
        apt-get install -y htop
