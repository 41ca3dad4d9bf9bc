use walrus::Module;

const HASH_LENGTH: usize = 16;

/// Numbers the imports in place of their hashes, which don't compress. Returns each old name with
/// its new one, for the JavaScript that provides them.
pub fn shorten_imports(module: &mut Module) -> Vec<(String, String)> {
    let mut renamed = Vec::new();
    for import in module.imports.iter_mut() {
        if let Some((stem, _)) = import
            .name
            .rsplit_once('_')
            .filter(|(_, hash)| hash.len() == HASH_LENGTH)
        {
            let short = format!("{stem}_{}", renamed.len());
            renamed.push((std::mem::replace(&mut import.name, short.clone()), short));
        }
    }
    renamed
}
