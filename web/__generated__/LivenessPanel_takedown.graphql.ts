/**
 * @generated SignedSource<<d12814bf7af3e01a61c139cc2d1e9769>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Liveness = "OFFLINE" | "ONLINE" | "PENDING";
import type { FragmentRefs } from "relay-runtime";
export type LivenessPanel_takedown$data = {
  readonly checkedAt: string | null | undefined;
  readonly host: string;
  readonly id: string;
  readonly isChecking: boolean;
  readonly liveness: Liveness;
  readonly livenessNote: string | null | undefined;
  readonly " $fragmentType": "LivenessPanel_takedown";
};
export type LivenessPanel_takedown$key = {
  readonly " $data"?: LivenessPanel_takedown$data;
  readonly " $fragmentSpreads": FragmentRefs<"LivenessPanel_takedown">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "LivenessPanel_takedown",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "host",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "liveness",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "livenessNote",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "checkedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isChecking",
      "storageKey": null
    }
  ],
  "type": "Takedown",
  "abstractKey": null
};

(node as any).hash = "7a514f6a1cee41fc8ce4286dc7262dbc";

export default node;
