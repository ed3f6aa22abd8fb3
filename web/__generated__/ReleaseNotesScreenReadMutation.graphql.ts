/**
 * @generated SignedSource<<a5b927b3e664d2dbc586590ea081fbed>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ReleaseNoteInput = {
  id: string;
};
export type ReleaseNotesScreenReadMutation$variables = {
  input: ReleaseNoteInput;
};
export type ReleaseNotesScreenReadMutation$data = {
  readonly releaseNoteMarkRead: {
    readonly releaseNote: {
      readonly isRead: boolean;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
    readonly viewer: {
      readonly unreadReleaseNoteCount: number;
    } | null | undefined;
  };
};
export type ReleaseNotesScreenReadMutation = {
  response: ReleaseNotesScreenReadMutation$data;
  variables: ReleaseNotesScreenReadMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isRead",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "unreadReleaseNoteCount",
  "storageKey": null
},
v4 = {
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
},
v5 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "ReleaseNotesScreenReadMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ReleaseNotePayload",
        "kind": "LinkedField",
        "name": "releaseNoteMarkRead",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "ReleaseNote",
            "kind": "LinkedField",
            "name": "releaseNote",
            "plural": false,
            "selections": [
              (v2/*:: as any*/)
            ],
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "concreteType": "Viewer",
            "kind": "LinkedField",
            "name": "viewer",
            "plural": false,
            "selections": [
              (v3/*:: as any*/)
            ],
            "storageKey": null
          },
          (v4/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ReleaseNotesScreenReadMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ReleaseNotePayload",
        "kind": "LinkedField",
        "name": "releaseNoteMarkRead",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "ReleaseNote",
            "kind": "LinkedField",
            "name": "releaseNote",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              (v5/*:: as any*/)
            ],
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "concreteType": "Viewer",
            "kind": "LinkedField",
            "name": "viewer",
            "plural": false,
            "selections": [
              (v3/*:: as any*/),
              (v5/*:: as any*/)
            ],
            "storageKey": null
          },
          (v4/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "8f33f9e8e083edc2c13b170f564267b9",
    "id": null,
    "metadata": {},
    "name": "ReleaseNotesScreenReadMutation",
    "operationKind": "mutation",
    "text": "mutation ReleaseNotesScreenReadMutation(\n  $input: ReleaseNoteInput!\n) {\n  releaseNoteMarkRead(input: $input) {\n    releaseNote {\n      isRead\n      id\n    }\n    viewer {\n      unreadReleaseNoteCount\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "48f23c74ec765d5f317e1f172a2a2908";

export default node;
