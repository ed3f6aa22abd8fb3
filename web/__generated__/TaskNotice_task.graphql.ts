/**
 * @generated SignedSource<<2116ade45246d93b3661dbb981c11d55>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type DemoTaskAction = "REMOVE" | "RESET";
export type DemoTaskStatus = "COMPLETE" | "FAILED" | "RUNNING";
import type { FragmentRefs } from "relay-runtime";
export type TaskNotice_task$data = {
  readonly action: DemoTaskAction;
  readonly error: string | null | undefined;
  readonly status: DemoTaskStatus;
  readonly subject: string;
  readonly " $fragmentType": "TaskNotice_task";
};
export type TaskNotice_task$key = {
  readonly " $data"?: TaskNotice_task$data;
  readonly " $fragmentSpreads": FragmentRefs<"TaskNotice_task">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "TaskNotice_task",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "action",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "subject",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "status",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "error",
      "storageKey": null
    }
  ],
  "type": "DemoTask",
  "abstractKey": null
};

(node as any).hash = "47fc64a6ccacd3c95f52766dd4a714f2";

export default node;
