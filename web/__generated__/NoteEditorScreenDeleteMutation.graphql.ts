/**
 * @generated SignedSource<<09deab44d8ba8507776234c506aeabfd>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ReleaseNoteInput = {
  id: string;
};
export type NoteEditorScreenDeleteMutation$variables = {
  input: ReleaseNoteInput;
};
export type NoteEditorScreenDeleteMutation$data = {
  readonly releaseNoteDelete: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type NoteEditorScreenDeleteMutation = {
  response: NoteEditorScreenDeleteMutation$data;
  variables: NoteEditorScreenDeleteMutation$variables;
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
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "EmptyPayload",
    "kind": "LinkedField",
    "name": "releaseNoteDelete",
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
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "NoteEditorScreenDeleteMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "NoteEditorScreenDeleteMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "686bcfea379793a69524e98f1bf70a2d",
    "id": null,
    "metadata": {},
    "name": "NoteEditorScreenDeleteMutation",
    "operationKind": "mutation",
    "text": "mutation NoteEditorScreenDeleteMutation(\n  $input: ReleaseNoteInput!\n) {\n  releaseNoteDelete(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "189e471c11607172d5d7dbf11d281841";

export default node;
