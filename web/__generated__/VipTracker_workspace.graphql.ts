/**
 * @generated SignedSource<<c2467c24a22332c1c63784d01625f84d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type VipTracker_workspace$data = {
  readonly vipProfiles: {
    readonly nodes: ReadonlyArray<{
      readonly " $fragmentSpreads": FragmentRefs<"VipTable_profiles">;
    }>;
  } | null | undefined;
  readonly " $fragmentType": "VipTracker_workspace";
};
export type VipTracker_workspace$key = {
  readonly " $data"?: VipTracker_workspace$data;
  readonly " $fragmentSpreads": FragmentRefs<"VipTracker_workspace">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "VipTracker_workspace",
  "selections": [
    {
      "alias": null,
      "args": [
        {
          "kind": "Literal",
          "name": "first",
          "value": 10
        },
        {
          "kind": "Literal",
          "name": "sort",
          "value": {
            "key": "THREAT_SCORE"
          }
        }
      ],
      "concreteType": "VipProfileConnection",
      "kind": "LinkedField",
      "name": "vipProfiles",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "VipProfile",
          "kind": "LinkedField",
          "name": "nodes",
          "plural": true,
          "selections": [
            {
              "args": null,
              "kind": "FragmentSpread",
              "name": "VipTable_profiles"
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": "vipProfiles(first:10,sort:{\"key\":\"THREAT_SCORE\"})"
    }
  ],
  "type": "Workspace",
  "abstractKey": null
};

(node as any).hash = "62c2bd03834c55da741cdede373d9f3e";

export default node;
