/**
 * @generated SignedSource<<ada3e7354efc26b68d0870e44290d941>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ReleaseNoteSaveInput = {
  id?: string | null | undefined;
  isDraft: boolean;
  text: string;
  updatedAt?: string | null | undefined;
  version: string;
};
export type NoteEditorScreenSaveMutation$variables = {
  input: ReleaseNoteSaveInput;
};
export type NoteEditorScreenSaveMutation$data = {
  readonly releaseNoteSave: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
    readonly viewer: {
      readonly unreadReleaseNoteCount: number;
    } | null | undefined;
  };
};
export type NoteEditorScreenSaveMutation = {
  response: NoteEditorScreenSaveMutation$data;
  variables: NoteEditorScreenSaveMutation$variables;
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
  "name": "unreadReleaseNoteCount",
  "storageKey": null
},
v3 = {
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
      "name": "field",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "NoteEditorScreenSaveMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ReleaseNotePayload",
        "kind": "LinkedField",
        "name": "releaseNoteSave",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Viewer",
            "kind": "LinkedField",
            "name": "viewer",
            "plural": false,
            "selections": [
              (v2/*:: as any*/)
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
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
    "name": "NoteEditorScreenSaveMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ReleaseNotePayload",
        "kind": "LinkedField",
        "name": "releaseNoteSave",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Viewer",
            "kind": "LinkedField",
            "name": "viewer",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "d3ef3e98b48505ecd4178f23ede976be",
    "id": null,
    "metadata": {},
    "name": "NoteEditorScreenSaveMutation",
    "operationKind": "mutation",
    "text": "mutation NoteEditorScreenSaveMutation(\n  $input: ReleaseNoteSaveInput!\n) {\n  releaseNoteSave(input: $input) {\n    viewer {\n      unreadReleaseNoteCount\n      id\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "b04925ab5ef68ff4c260a60aa02cd729";

export default node;
