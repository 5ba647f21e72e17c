# What the site's NodeSets share.
global:
  volumes:
    - name: home
      nfs: {server: files.example.org, path: /home}
  volumeMounts:
    - name: home
      mountPath: /home
compute:
  initialState: drain
  volumes:
    - name: scratch
      emptyDir: {}
  volumeMounts:
    - name: scratch
      mountPath: /scratch
  nodes:
    hopper:
      replicas: 1
      gresGpu: h100:8
      staticFeatures: [gpu, ib]
      image:
        repository: registry.example.org:5000/slurmd
        tag: "25.05"
      env:
        - name: NCCL_DEBUG
          value: WARN
        - name: HF_TOKEN
          value: two hunters
      resources:
        limits: &whole
          memory: 960Gi
          sunk.coreweave.com/accelerator: "8"
        requests:
          <<: *whole
          cpu: 110
      tolerations:
        - {key: gpu, operator: Exists}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: gpu.nvidia.com/class, operator: In, values: [H100]}
    reserved:
      replicas: 2
      tolerations:
        - {key: reserved, operator: Exists}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: node.coreweave.cloud/reserved, operator: In, values: [r17]}
