/**
 * @generated SignedSource<<819326c3d0041352364bf28801959a75>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ReleaseNotesScreenReadAllMutation$variables = Record<PropertyKey, never>;
export type ReleaseNotesScreenReadAllMutation$data = {
  readonly releaseNoteMarkAllRead: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type ReleaseNotesScreenReadAllMutation = {
  response: ReleaseNotesScreenReadAllMutation$data;
  variables: ReleaseNotesScreenReadAllMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "alias": null,
    "args": null,
    "concreteType": "ViewerUpdatePayload",
    "kind": "LinkedField",
    "name": "releaseNoteMarkAllRead",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "ReleaseNotesScreenReadAllMutation",
    "selections": (v0/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "ReleaseNotesScreenReadAllMutation",
    "selections": (v0/*:: as any*/)
  },
  "params": {
    "cacheID": "a336f70a07b02f3cb9cd708b21fdaa38",
    "id": null,
    "metadata": {},
    "name": "ReleaseNotesScreenReadAllMutation",
    "operationKind": "mutation",
    "text": "mutation ReleaseNotesScreenReadAllMutation {\n  releaseNoteMarkAllRead {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "0b14ba8d59c17a503c777d28f56a6ecf";

export default node;
